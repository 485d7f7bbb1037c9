const names = people.filter(person => person.age >= 18).map(person => person.name).sort()
z.object({a: z.string()}).strict().optional().nullable().describe('a schema with a long description')
this.server = http.createServer(application).listen(port, () => { console.log('listening') })
wrapper.find('SomeSelector').prop('children')().first().second
Object.keys(collectionOfAvailableTranslations).filter(Boolean).includes(requestedLanguageCode)
fetch(url)

  .then(parse)
  .catch(report)
setTimeout(function () { tick() }, 500)
items.reduce((total, item) => { return total + item.price }, 0)
button.addEventListener('click', async event => { await submit(event.target.form, {validate: true}) })
register('a rather long name for a command that is registered', {title: 'Command', run: () => {}})
compose(a => a + 1, b => b * 2)
connect(mapStateToProperties, mapDispatchToProperties, mergeTheseProperties)(Component)
useEffect(() => { subscribe(channel) }, [channel, subscribe])
const curried = first => second => third => fourth => { return first + second + third + fourth }
const middleware = ({dispatch}) => next => action => next(action)
values.map(value => value > someThresholdThatIsRatherLong ? transformLargeValue(value) : value)
values.forEach((aParameterWithALongName, anotherParameterWithALongName, aThirdOne, more) => {})
const lazy = () => import('./a/path/that/is/long/enough/not/to/fit/on/the/line/of/its/call.js')
const required = require('./a/path/that/is/long/enough/not/to/fit/on/the/line/of/its/call.js')
it('keeps a long description on the line of its call, whatever the width may be', async (done) => { done() })
test.each`
a|b|sum
${1}|${10}|${11}
${100}|${1}|${101}
`('adds', () => {})
class Queue extends some.library.Base { static #count = 0; items = []; ['computed'] = 1
  static { Queue.#count = 1 }
  @logged() @bound add(item) { return #count in item }
  @observable
  size = 0

  static async *drain() {} }
