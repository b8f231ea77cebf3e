# What the scripts share: finding a JDK, installing system packages and building. Nothing here writes to standard output.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Java takes the encoding of file names from the locale, and one that is missing or C has no letters beyond ASCII.
if [[ $OSTYPE == linux* && $(locale charmap 2>/dev/null) == ANSI_X3.4-1968 ]]; then
  export LC_ALL=C.UTF-8
fi

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "error: $*"
  exit 1
}

is_jdk_25() {
  local version
  [[ -x $1/bin/javac && -r $1/release ]] || return 1
  version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$1/release")
  ((${version:-0} >= 25))
}

# Exports JAVA_HOME as a JDK 25 or later.
find_jdk() {
  local candidate on_path
  on_path=$(command -v javac) && on_path=$(dirname "$(dirname "$(readlink -f "$on_path")")")
  for candidate in "${JAVA_HOME:-}" "$on_path" /usr/lib/jvm/* /opt/*jdk* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    if is_jdk_25 "$candidate"; then
      export JAVA_HOME=$candidate
      return
    fi
  done
  fail "Colonnade needs JDK 25. Install one, such as Temurin 25 from https://adoptium.net, and set JAVA_HOME to it."
}

# Installs Debian packages, or says which to install and fails. The first argument says what they are for.
install_packages() {
  local purpose=$1 sudo=()
  shift
  if ((EUID != 0)); then
    sudo=(sudo)
    [[ -t 0 ]] || sudo+=(--non-interactive)
  fi
  if command -v apt-get >/dev/null; then
    say "Installing $* for $purpose."
    # One stale source fails the update, though the packages can still be had.
    ${sudo[@]+"${sudo[@]}"} apt-get update -qq >&2 || true
    ${sudo[@]+"${sudo[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2 &&
      return
  fi
  say "Could not install what $purpose needs. On Debian and Ubuntu the packages are: $*"
  return 1
}

# Whether a Vulkan manifest of this kind (icd.d/*.json, say) is in a folder that the loader searches.
has_vulkan_manifest() {
  local folder
  for folder in /usr/share /usr/local/share /etc "${XDG_DATA_HOME:-${HOME:-}/.local/share}"; do
    compgen -G "$folder/vulkan/$1" >/dev/null && return
  done
  return 1
}

# Prints the Debian packages that rendering lacks. Give it "validation" to include the validation layer.
missing_vulkan_packages() {
  [[ $OSTYPE == linux* ]] || return 0
  PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep 'libvulkan\.so\.1' >/dev/null || echo libvulkan1
  [[ -n ${VK_DRIVER_FILES:-}${VK_ICD_FILENAMES:-} ]] || has_vulkan_manifest 'icd.d/*.json' || echo mesa-vulkan-drivers
  if [[ ${1:-} == validation && -z ${VK_LAYER_PATH:-} ]]; then
    has_vulkan_manifest 'explicit_layer.d/*validation*.json' || echo vulkan-validationlayers
  fi
}

# Prints the Debian packages that a virtual display lacks.
missing_display_packages() {
  command -v xvfb-run >/dev/null || echo xvfb
  command -v xauth >/dev/null || echo xauth
}

# Mesa complains when this is unset, as it is in containers.
quiet_mesa() { export XDG_RUNTIME_DIR=${XDG_RUNTIME_DIR:-${TMPDIR:-/tmp}}; }

find_maven() {
  command -v mvn >/dev/null || install_packages "building" maven || fail "Colonnade needs Maven 3.8 or later on the PATH."
  # Maven's own libraries would otherwise warn about Unsafe on every run.
  export MAVEN_OPTS="-Djansi.noreset=true --sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED ${MAVEN_OPTS:-}"
}

is_built() {
  local stamp=$root/$1/target/built
  # The class path is absolute, so a copy of a built checkout has to build again.
  [[ -f $stamp && $(<"$stamp") == "$root" ]] || return 1
  # Folders are compared too, which notices a file that was deleted.
  [[ -z $(find "$root/pom.xml" "$root"/*/pom.xml "$root"/{kits,natives}/*/pom.xml "$root"/{,kits/}*/src/main -newer "$stamp" -print -quit) ]] || return 1
  local jars jar
  IFS=: read -ra jars <<<"$(cat "$root/$1/target/classpath")"
  for jar in "${jars[@]}"; do
    [[ -f $jar ]] || return 1
  done
}

# Builds a module and what it needs, if any source is newer than the last build. Checks are left to scripts/test.
build() {
  local target=$root/$1/target
  is_built "$1" && return
  find_maven
  mkdir -p "$target"
  (
    # Two scripts started at once must not build over each other.
    if command -v flock >/dev/null; then flock 9; fi
    is_built "$1" && exit
    say "Building $1."
    echo "$root" >"$target/building"
    mvn -f "$root/pom.xml" -B -q -Dquick -Dmaven.test.skip -Dstyle.color=never -pl "$1" -am package >&2 </dev/null || exit
    mv "$target/building" "$target/built"
  ) 9<"$root/pom.xml" || fail "The build failed."
}

# Replaces the script with a JVM that has a built module on its class path.
exec_java() {
  local target=$root/$1/target
  shift
  exec "$JAVA_HOME/bin/java" -cp "$target/classes:$(cat "$target/classpath")" "$@"
}
