#!/bin/sh
# A small agent: it asks before a release, answers what people want to know, and releases only on a yes.
# It needs `waggle` on the PATH, with WAGGLE_URL and WAGGLE_TOKEN set. It releases nothing for real.

id=$(waggle ask "Release the sample app now?" --no-wait --blocking --context "A sample question. All checks have passed.") || exit

while :; do
  outcome=$(waggle wait "$id")
  code=$?
  echo "$outcome"
  case $code in
    0) echo "Releasing."; exit ;;
    # A real agent would hand $outcome, which holds the thread, to a model here.
    4) waggle reply "$id" "It holds two small fixes, and can be rolled back in a minute." --no-wait || exit ;;
    *) echo "Not releasing."; exit "$code" ;;
  esac
done
