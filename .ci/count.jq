# Turns Meson's testlog.json into "PASSED FAILED SKIPPED", from the TAP lines of each program.

def tally:
  (.stdout // "" | split("\n")) as $lines
  | def count(pattern): $lines | map(select(test(pattern; "i"))) | length;
  count("^ok\\b.*# *skip") as $skipped
  | count("^not ok\\b") as $failed
  | {
      passed: (count("^ok\\b") - $skipped),
      # A crash, a timeout or a leak fails the program without a line of its own.
      failed: ([$failed, if .result == "OK" or .result == "SKIP" then 0 else 1 end] | max),
      skipped: ([$skipped, if .result == "SKIP" then 1 else 0 end] | max)
    };

map(tally) | "\(map(.passed) | add // 0) \(map(.failed) | add // 0) \(map(.skipped) | add // 0)"
