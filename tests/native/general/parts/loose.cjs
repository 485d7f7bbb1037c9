const { EventEmitter } = require("events");
const { inherits } = require("util");

function Ticker() {
  EventEmitter.call(this);
  this.count = 0;
}
inherits(Ticker, EventEmitter);
Ticker.prototype.tick = function () {
  this.emit("tick", ++this.count);
};
exports.Ticker = Ticker;
exports.tied = function (a, b) {
  a = 5;
  arguments[1] = 6;
  return [arguments[0], b];
};
exports.receiver = function () {
  return typeof this;
};
exports.silently = () => {
  const frozen = Object.freeze({ a: 1 });
  frozen.a = 2;
  return frozen.a;
};
