# Ends the table row that starts with the variable `row`, from a report of both batteries.
# A failure is a p-value within 1e-10 of 0 or 1 for SmallCrush, and dieharder's own FAILED (1e-6). A suspect is within
# 0.001, or dieharder's WEAK (0.005): good engines have those by chance.
BEGIN { FS = "|" }

function count(battery, test, failed, suspect) {
  gsub(/^ +| +$/, "", test)
  total[battery]++
  if (failed) {
    failures[battery]++
    failing[battery] = failing[battery] ", " test
  } else if (suspect) {
    suspects[battery] = suspects[battery] ", " test
  }
}

function verdict(battery) {
  if (failures[battery] > 3) return "fails " failures[battery] " of " total[battery]
  if (failures[battery]) return "fails " substr(failing[battery], 3)
  return suspects[battery] ? "passes (suspect: " substr(suspects[battery], 3) ")" : "passes"
}

$1 == "p" {
  tail = $3 + 0 < 0.5 ? $3 + 0 : 1 - $3
  count("SmallCrush", $2, tail < 1e-10, tail < 0.001)
}

$6 ~ /PASSED|WEAK|FAILED/ { count("dieharder", $1, $6 ~ /FAILED/, $6 ~ /WEAK/) }

END {
  if (!total["SmallCrush"] || !total["dieharder"]) exit 1
  print row, verdict("SmallCrush"), "|", verdict("dieharder"), "|"
}
