# Completion of fivefive for fish:
#   fivefive completion fish > ~/.config/fish/completions/fivefive.fish
function __fivefive_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l flag
    if string match -q -- '--*=*' "$current"
        set -l parts (string split -m 1 = -- "$current")
        set flag $parts[1]
        set current $parts[2]
    end
    for line in ($words[1] __complete -- $words[2..] $flag "$current" 2>/dev/null)
        if test "$line" = :files
            __fish_complete_path "$current"
        else
            printf '%s\n' $line
        end
    end | while read -l offer
        string join = -- $flag $offer
    end
end
complete -c fivefive -f -a '(__fivefive_complete)'
