# shellcheck shell=bash
# Sourced after conda-rust.sh and debian.sh, to build for Windows on Debian and to run that under Wine.

WINDOWS=x86_64-pc-windows-gnu

# conda-forge has no standard library for this target, so Cargo builds one from its source.
use_rust_for_windows() {
    install_packages gcc-mingw-w64-x86-64-win32
    use_conda_rust wasm32-unknown-unknown
    local root libraries name
    root=$(rustc --print sysroot)
    libraries=$root/lib/rustlib
    [[ -d $libraries/src ]] ||
        micromamba install --quiet -y -p "$root" -c conda-forge "rust-src=$(rustc -V | cut -d' ' -f2)"
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    mkdir -p "$libraries/$WINDOWS/lib"
    for name in rsbegin rsend; do
        rustc --target "$WINDOWS" --emit obj -O -o "$libraries/$WINDOWS/lib/$name.o" \
            "$libraries/src/rust/library/rtstartup/$name.rs"
    done
}

# Makes Cargo run programs under Wine, with Windows builds of Python, Node.js, Java and GCC on the path.
use_wine() {
    install_packages wine wine64
    local tools=${WINDOWS_TOOLS:-$PWD/target/platforms/windows-tools}
    [[ -d $tools ]] || micromamba create --quiet -y -p "$tools" --platform win-64 -c conda-forge \
        python=3.12 nodejs=22 openjdk=17 m2w64-gcc
    export WINEPREFIX=$PWD/target/platforms/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEPATH="$tools;$tools/Library/bin;$tools/Library/lib/jvm/bin;$tools/Library/mingw-w64/bin"
    # With random addresses, one start in several thousand finds its heap where Wine needs a fixed page.
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER="setarch --addr-no-randomize wine"
    local random=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -f $random ]] && return
    mkdir -p "$WINEPREFIX"
    winecfg -v win10
    # A crash must end the program, and not wait in Wine's debugger.
    wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug' /v Debugger /d '' /f
    # Rust's programs get random numbers from this library, which Wine 8 lacks.
    [[ -f $random ]] || x86_64-w64-mingw32-gcc -shared -o "$random" -x c - -ladvapi32 <<'END'
unsigned char SystemFunction036(void *bytes, unsigned long length);
int ProcessPrng(void *bytes, unsigned long long length) { return SystemFunction036(bytes, length); }
END
}
