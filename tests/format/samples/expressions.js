const numbers = [0XAB, 1E5, 1.50, .5, 5., 1.0e+10, 0B11, 1_000.0, 0xABn, -1, +2, 1000000, 2000000, 3000000, 4000000]
const strings = ['plain', 'it\'s', "say \"hi\"", 'both \' and "', '\d\u{1F600}', "漢字漢字漢字漢字漢字漢字漢字漢字漢字漢字漢字", '👨‍👩‍👧']
const table = [[1, 2], [3, 4]], holes = [, , a, ,], pattern = /a[/]b/mgi
const keys = {'a': 1, 'b-c': 2, 3: 3, [computed]: 4, short, get size() { return 0 }, async *items() {}, ...rest}
const kept = {
  a: 1, b: 2 }
const mixed = a + b * c % d - (e - f) / g ** -h << 2 | i & j & k ^ l, same = a == b == c
const ready = settings.enabled && (user.isAdministrator || user.permissions.includes('write')) && !(locked ?? false)
const options = providedOptions || {retries: 3, timeoutInMilliseconds: 10000, backoff: 'exponential'}
const label = count === 0 ? 'no items at all' : count === 1 ? 'exactly one item' : count < 10 ? 'a few items' : 'many'
const nested = a ? (b ? c : d) : e
const chosen = (isProduction ? productionConfiguration : developmentConfigurationOverrides).database.host
first = second = third = computeTheInitialValueOfEveryCounter(settings.counters, defaults.counters)
const {name, address: {street, city}} = customer, {a = 1, b, c} = computeTheDefaultsOfThisRatherLongCall(a)
const aVeryLongVariableNameThatTakesUpMostOfTheLineByItself = 'and a string that cannot be broken up'
const emptyArgumentOfAChainThatIsLongEnoughToBreakSomewhereOrOther = core.succeed({});
(function () {})(), (() => {})(), ({}).toString(), (class {}).name, new (factory())(), new Thing, (await load()).value;
(a?.b).c, a?.[0]?.(1), (-1) ** 2, - -a, +(+a), !(a in b), typeof (() => 1), (a, b) ? c : d, (1).toFixed();
(let)[0] = 1
const text = `sum: ${a+b} and ${ items.map(item=>item.name).join(', ') } and ${fn({deep: `${inner}`})}
  next line ${
  value}`
function compare() { return firstComparisonResult !== 0 && secondComparisonResult !== 0 && thirdResult > 100 }
const between = (low < value) > (high, limit), unmixed = (low < value) >= high
