let d = [0, 0, 0, 0, 0, 0];
function roll() {
  d[1] = d[0];
  d[2] = d[1];
  d[3] = d[2];
  d[0] = d[3];
}
