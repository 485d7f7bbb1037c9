/**
   * A documentation comment whose stars are out of line.  
      * @param {string} name 名前
*/
function greet(/* nothing */) { /* empty */ }

/* A plain block
      keeps its lines */
function pair(first /* one */, // after one
  second) // before the body
{
  // only a comment
}
call(/* no arguments */); call(a, /* inline */ b); call(a, b, // last
)
const value = // why
  compute()
const list = [ // opening
  1, 2,
  // own line
  3 ]
const empty = { // dangling
}
if (a) { one() } // after the block
// before else
else two()
if (/* inside */ a /* end */) // after the head
  run()
promise // start
  .then(next) // then
  // before catch
  .catch(fail)
const sum = first + // plus
  second
const picked = condition // test
  ? yes // consequent
  : no // alternate
function result() { return ( // reason
  a + b ) }
switch (a) { // none
  default: // fallback
    stop() }
const cast = /** @type {Widget} */ (element).widget
// prettier-ignore
const matrix = [ 1,0,
                 0,1 ]
const partly = {
  // prettier-ignore
  kept  :  [1,2],
  changed  :  [1,2] }
import {a, // first
  b} from 'letters'
// the end

/**
 * Aligned, with a wide 漢字 and a space after it. 
 */
class Documented {
  /**
   * Already at the margin.
   *
   */
  first() {
      /*
       * Too far in.
       */
    inner();
  }
	/**
	 * Behind a tab.
	 */
  second = 1;
  /*
   * Starred at first,
     but not throughout.
   */
  third;
}
