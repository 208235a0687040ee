#!/bin/sh
# Finds or fetches the tools that the checks need beyond Go. What it cannot get
# it names loudly, and under CI=true that is a failure.
#
#   tools.sh get TOOL...     fetch each that is missing, where that is possible
#   tools.sh report TOOL...  name each that is missing
#   tools.sh have TOOL       succeed if it is there
#   tools.sh languages PROGRAM...  name each missing compiler of a test file, which is never a failure
#
# The tools are chromium, firefox, webkit, latex and npm (the packages in package.json).
set -eu
web=$(dirname "$0")

any_program() {
	for program; do
		command -v "$program" >/dev/null && return
	done
	return 1
}

have() {
	case $1 in
	chromium)
		any_program "${ROOKERY_CHROMIUM:-chromium}" chromium-browser google-chrome google-chrome-stable chrome \
			"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" /Applications/Chromium.app/Contents/MacOS/Chromium
		;;
	firefox) any_program "${ROOKERY_FIREFOX:-firefox-esr}" firefox ;;
	webkit) any_program WebKitWebDriver && any_program Xvfb ;;
	latex) any_program pdflatex && kpsewhich beamer.cls >/dev/null ;;
	npm) any_program npm && cmp -s "$web/package-lock.json" "$web/node_modules/.installed" ;;
	esac
}

debian_package() {
	[ "$(id -u)" = 0 ] && any_program apt-get && apt-get update -qq &&
		DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

fetch() {
	case $1 in
	chromium) debian_package chromium fonts-dejavu-core ;;
	firefox) debian_package firefox-esr fonts-dejavu-core ;;
	webkit) debian_package webkit2gtk-driver xvfb fonts-dejavu-core ;;
	latex) debian_package texlive-latex-recommended texlive-pictures ;;
	npm)
		{ any_program npm || debian_package npm; } &&
			(cd "$web" && npm ci --ignore-scripts --no-audit --no-fund && cp package-lock.json node_modules/.installed)
		;;
	esac
}

advice() {
	case $1 in
	chromium) echo "the browser tests. Install Chromium or Chrome (Debian: sudo apt-get install chromium), or set ROOKERY_CHROMIUM to its path." ;;
	firefox) echo "the Firefox tests. Install Firefox (Debian: sudo apt-get install firefox-esr), or set ROOKERY_FIREFOX to its path." ;;
	webkit) echo "the WebKit tests. They need Linux, WebKitGTK's driver and Xvfb (Debian: sudo apt-get install webkit2gtk-driver xvfb)." ;;
	latex) echo "the tests that compile LaTeX. Install pdflatex, TikZ and Beamer (Debian: sudo apt-get install texlive-latex-recommended texlive-pictures)." ;;
	npm) echo "the tests of Code and of accessibility, and the type check of the scripts. Install Node.js and npm, then run: make tools" ;;
	esac
}

verb=$1
shift
for tool; do
	if [ "$verb" = languages ]; then
		any_program "$tool" || printf '\n********\nSKIPPED: running the test file that needs %s, which is not installed.\n********\n\n' "$tool" >&2
		continue
	fi
	have "$tool" && continue
	case $verb in
	have) exit 1 ;;
	get) fetch "$tool" && continue ;;
	esac
	if [ "${CI:-}" = true ]; then
		echo "FAILED: cannot run $(advice "$tool")" >&2
		exit 1
	fi
	printf '\n********\nSKIPPED: %s\n********\n\n' "$(advice "$tool")" >&2
done
