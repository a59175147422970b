# The rooms unit with a crowd, and with a room far larger than the screen.
source "$(dirname "$0")/harness.sh"

frame() { median_of 3 "$ROOT/build/bench/rooms_bench" "$1" "$2" "$ROOT/assets"; }

crowd=$(frame crowd 10000)
row "rooms: step 10,000 colliding among 10,000 walls" "$crowd" "" ms "< 8"
row "rooms: ten times as many in ten times the room" "$(frame crowd 100000)" "$crowd" ms "< 15x"
row "rooms: the 10,000, animated" "$(frame animated 10000)" "" ms "< 8"
row "rooms: the 10,000, stretched anew in every step" "$(frame stretched 10000)" "" ms "< 8"
row "rooms: the 10,000, turning, with masks of pixels" "$(frame pixels 10000)" "" ms "< 16"
row "rooms: a frame of 1,000 x 1,000 tiles, beside 40 x 40" "$(frame view 1000)" "$(frame view 40)" ms "< 2x"
row "rooms: 10,000 ask Meets about 10,000 walls" "$(frame ask-walls 10000)" "" ms "< 8"
row "rooms: 1,000 ask Meets about each other" "$(frame ask-all 1000)" "" ms "< 8"
