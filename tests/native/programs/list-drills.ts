class ListNode {
  val: number;
  next: ListNode | null;
  constructor(val?: number, next?: ListNode | null) {
    this.val = val === undefined ? 0 : val;
    this.next = next === undefined ? null : next;
  }
}

const fromArray = (values: number[]) =>
  values.reduceRight((next, val) => new ListNode(val, next), null as ListNode | null);

function mergeTwo(a: ListNode | null, b: ListNode | null): ListNode | null {
  const dummy = new ListNode();
  let tail = dummy;
  while (a && b) {
    if (a.val <= b.val) {
      tail.next = a;
      a = a.next;
    } else {
      tail.next = b;
      b = b.next;
    }
    tail = tail.next;
  }
  tail.next = a || b;
  return dummy.next;
}

function cycleStart(head: ListNode | null): ListNode | null {
  let slow = head,
    fast = head;
  while (fast?.next) {
    slow = slow!.next;
    fast = fast.next.next;
    if (slow !== fast) continue;
    for (slow = head; slow !== fast; fast = fast!.next) slow = slow!.next;
    return slow;
  }
  return null;
}

const merged = mergeTwo(fromArray([1, 4]), fromArray([2, 3]))!;
console.log(merged, cycleStart(merged));
merged.next!.next!.next = merged.next;
console.log(cycleStart(merged));
