import { evenLabel, isEven } from "./even";
import * as log from "./log";
import odd, { checks } from "./odd";

log.default("main");
console.log(log.events, checks, isEven(10), checks);
console.log(evenLabel, odd);
