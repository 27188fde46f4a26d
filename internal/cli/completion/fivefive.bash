# Completion of fivefive for bash. In ~/.bashrc: eval "$(fivefive completion bash)"
_fivefive() {
	local line current=${COMP_WORDS[COMP_CWORD]}
	[[ $current == = ]] && current=
	COMPREPLY=()
	while IFS= read -r line; do
		if [[ $line != :files ]]; then
			COMPREPLY+=("${line%%$'\t'*}")
			continue
		fi
		compopt -o filenames 2>/dev/null
		while IFS= read -r line; do COMPREPLY+=("$line"); done < <(compgen -f -- "$current")
	done < <("${1/#\~/$HOME}" __complete -- "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$current" 2>/dev/null)
}
complete -F _fivefive fivefive
