export function Profile<T,>({user, onSelect, ...rest}: Props<T>) {
  const [open, setOpen] = useState(false)
  if (!user) return <Spinner size='large' label='He said "wait"' />
  return <section className="profile" {...rest} onClick={() => setOpen(!open)} style={{margin: 0}} hidden>
    {/* a comment */}
    <h1>Hello, <b>{user.name}</b>! You have {user.messages.length} unread messages, and <a href="/x">one</a>, urgent.</h1>

    {open && <Details user={user} onSelect={onSelect} description="shown only when the profile is open" />}
    {user.avatar ? <img src={user.avatar} alt="the picture that this user has chosen for the profile" /> : null}
    <ul>{user.friends.map(friend => <li key={friend.id}>{friend.name}</li>)}</ul>
    <> <Icon.Star />{' '}
      text<br />more </>
    <input
      // why it is disabled
      disabled={true} value={`${user.id}`} render={<Empty></Empty>} />
  </section>
}
const identity = <T,>(value: T) => value
