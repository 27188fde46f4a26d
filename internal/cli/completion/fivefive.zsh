#compdef fivefive
# Completion of fivefive for zsh. In ~/.zshrc, after compinit: eval "$(fivefive completion zsh)"
_fivefive() {
	local line found=1
	local -a offers before=("${(@Q)words[2,CURRENT-1]}")
	compset -P '--*=' && before+=("${IPREFIX%=}")
	for line in ${(f)"$(${~words[1]} __complete -- "${before[@]}" "$PREFIX" 2>/dev/null)"}; do
		if [[ $line == :files ]]; then
			_files && found=0
		else
			offers+=("${line/$'\t'/:}")
		fi
	done
	_describe fivefive offers && found=0
	return found
}
if [[ $funcstack[1] == _fivefive ]]; then
	_fivefive "$@" # loaded from $fpath
else
	compdef _fivefive fivefive
fi
