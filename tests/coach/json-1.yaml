# The JSON of the first release, on history-1.sql: by commands, the keys at each path. Add to it, and remove nothing.
finish; report 1; report 2:
  $: finished folder id items lang minutes mode next_practice provisional readiness score score_if_disputes_upheld
    score_on_time seconds_left seed started
  $.items[]: attempt_count attempts best conversation diff disputes file hints id kind late mark mark_if_disputes_upheld
    minutes number profile prompt solution state title
  $.items[].profile: gpu kernels source time_us
  $.items[].attempts[]: at attempt cases counters counts device findings item late mark misconceptions named_bug number
    passed points printed provisional question score scorer seed source speed spoken_seconds task timeline verdict
  $.items[].attempts[].points[]: claim contradicted evidence id met status
  $.items[].solution: answer bugs points solutions source
  $.items[].solution.points[]: claim id weight
  $.items[].attempts[].misconceptions[]: correction evidence id
  $.items[].conversation[]: ask reply
  $.items[].attempts[].findings[]: also case cell_map kind likely line message severity span
  $.items[].attempts[].cases[]: name status symptom
  $.items[].attempts[].speed: bound calibrated ceiling ceiling_share dram_bytes gb_per_s gpu limits p99_us
    reference_dram_bytes reference_us resources roofs score source tflop_per_s time_us torch_us
  $.items[].attempts[].speed.resources[]: kernel occupancy registers shared_bytes spill_bytes threads
  $.items[].attempts[].counters[]: atomics bank_conflicts branches divergent_branches hottest_atomic line load_requests
    load_sectors shared_requests store_requests store_sectors useful_bytes
  $.items[].attempts[].timeline[]: end_us kind line start_us stream
  $.items[].solution.solutions[]: explanation source title
  $.items[].attempts[].findings[].cell_map: block cell output rows shape
  $.items[].solution.bugs[]: explanation kind
  $.next_practice[]: command id
  $.readiness: reasons verdict
  $.items[].attempts[].named_bug: credit text
status:
  $: finished folder id items lang minutes mode score seconds_left seed started
  $.items[]: attempt_count file hints id kind late mark minutes number profile prompt state title
  $.items[].profile: gpu kernels source time_us
hint 4:
  $: cost hints item new
solution 2 --interview 1:
  $: bugs item source
  $.bugs[]: explanation kind
dispute 1 1 --interview 1:
  $: item mark mark_if_disputes_upheld
history:
  $[]: attempt_count id item_ids mode open passed score started
list:
  $[]: has_bugs id kind level minutes skills style title topic
show triton/softmax --answer; show profile/gelu --answer:
  $: answer id kind points profile prompt solutions starter title
  $.solutions[]: explanation source title
  $.profile: gpu kernels source time_us
  $.points[]: claim id weight
bug triton/softmax --answer:
  $: file seed solution source task
  $.solution: bugs source
  $.solution.bugs[]: explanation kind
today; today --day 25:
  $: chores complete day days drills items retrospective reviews title
  $.items[]: command day id kind minutes number state title
  $.chores[]: command day name number state text
  $.reviews[]: activity command day id kind minutes number state title
plan:
  $: days focus missed start until
  $.days[]: day state title
progress:
  $: areas missed_bugs passed plan_days_done reviews_due skills study_days trend tried weakest
  $.areas[]: id level name next passed target total
  $.skills[]: id items mastery name
  $.weakest[]: command id items mastery name
  $.trend[]: days items mark start
export:
  $: files folder
