const bytes = new Uint8Array([255, 256, -1, 3.9]);
bytes[0]++;
bytes[10] = 1;
console.log(bytes, new Int8Array(bytes), new Uint8ClampedArray([300, -5, 1.5, 2.5]));

const floats = new Float32Array(3).fill(0.1, 1);
console.log(floats, floats[1] === 0.1, Int32Array.of(2 ** 31, NaN), floats.byteLength);

function windowOf(size: number): Int32Array {
  const backing = Int32Array.from({ length: size }, (_, i) => i * i);
  return backing.subarray(2, -2);
}

const views = [8, 6].map(windowOf);
const inner = views[0].subarray(1);
const copy = views[0].slice(1);
inner[0] = -1;
windowOf(500);
console.log(views, copy);

const shifting = Uint16Array.from([1, 2, 3, 4, 5]);
shifting.set(shifting.subarray(0, 3), 2);
console.log(shifting.join(), [...shifting.reverse()], shifting.copyWithin(0, 3).includes(3));
