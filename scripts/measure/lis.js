const values = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number).slice(1);
const tails = [];
for (const value of values) {
  const at = tails.findIndex((tail) => tail >= value);
  tails[at < 0 ? tails.length : at] = value;
}
console.log(tails.length);
