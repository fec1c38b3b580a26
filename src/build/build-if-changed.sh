# shellcheck shell=sh disable=SC2154
# The part of bin/gomoku that only a checkout needs. It leaves the folder of the jars in $jars.

is_built() {
  [ -f "$jars/gomoku.jar" ] &&
    [ -z "$(find "$top/pom.xml" "$top/src/main" "$top/src/tools" -newer "$jars/gomoku.jar" 2>/dev/null)" ]
}

# A match starts two engines at once, and only one of them may build.
take_lock() {
  until ln -s "$$" "$lock" 2>/dev/null; do
    if holder=$(readlink "$lock"); then
      if kill -0 "$holder" 2>/dev/null; then sleep 1; else rm -f "$lock"; fi
    elif [ ! -w "$jars" ] || [ -e "$lock" ]; then
      fail "Cannot make $lock. Run 'mvn package' in $top."
    fi
  done
}

build() {
  command -v mvn >/dev/null ||
    fail 'Building needs Maven. Install it (on Debian or Ubuntu: sudo apt install maven).'
  echo 'gomoku: building, as on first use and after a change to the source...' >&2
  project=${jars%/target}
  if [ "$project" != "$top" ]; then
    rm -rf "$project/src" "$project/pom.xml"
    cp -R "$top/src" "$top/pom.xml" "$project"
    chmod -R u+w "$project"
  fi
  if ! (cd "$project" && mvn --batch-mode --quiet -Dquick -Dmaven.test.skip package) \
    </dev/null >"$jars/build.log" 2>&1; then
    rm -f "$lock"
    head -n 20 "$jars/build.log" >&2
    fail "The build failed; it needs a JDK, 17 or newer. The whole log is $jars/build.log."
  fi
}

jars=$top/target
if [ ! -w "$top" ] && ! is_built; then
  jars=$cache/build-$(printf %s "$top" | cksum | tr -d ' ')/target
fi
lock=$jars/build.lock
if [ -L "$lock" ] || ! is_built; then
  mkdir -p "$jars" || fail "Neither $top nor $cache can be written. Set XDG_CACHE_HOME."
  take_lock
  is_built || build
  rm -f "$lock"
fi
