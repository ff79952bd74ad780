## rooms/composer.rs

rooms-question-option-option = Question | option | option
rooms-what-to-look-up = What to look up on the web
rooms-choose-agents-in-this = Choose the agents in this room
rooms-every-agent-in-this = Every agent in this room
rooms-typed-fits-more-than = { $typed } fits more than one member.
rooms-send-it-without-this = Send it without this mention
rooms-suggestions = Suggestions
rooms-your-message = Your message
rooms-write-mention-or-poll = Write, @mention or /poll
rooms-who-do-you-mean = Who do you mean?

## rooms/list.rs

rooms-room-is-chat-for = A room is a chat for people and agents, where a question gets a count with one poll.
rooms-open-your-first-room = Open your first room
rooms-make-room = Make a room
rooms-new-room = New room
rooms-archived-rooms = Archived rooms
rooms-archived-count = Archived · { $count }
rooms-general = General
rooms-make-room-label = Make the room

## rooms/message_menu.rs

rooms-message-menu = Message menu
rooms-link-to-this = Link to this
rooms-delete-this-poll = Delete this poll?
rooms-its-votes-and-reasons = Its votes and reasons go too, for good. If it is closed, the log keeps a line that says you removed it. A question that waits for it goes back to the inbox.
rooms-delete-poll = Delete the poll
rooms-delete-this-message = Delete this message?
rooms-its-words-also-leave = Its words also leave the notices, research briefs and threads that were made from it. This cannot be undone.
rooms-delete-message = Delete the message
rooms-message = Message
rooms-earlier-text-is-not = The earlier text is not kept.

## rooms/room.rs

rooms-edit-your-message = Edit your message
rooms-new-poll = New poll
rooms-agents-in-this-room = Agents in this room
rooms-unarchive = Unarchive
rooms-this-room-is-archived = This room is archived. It can be read, and nothing can be added.
rooms-agents-count = Agents · { $count }
rooms-all-rooms = All rooms
rooms-room-menu = Room menu
rooms-archive = Archive
rooms-delete-room = Delete the room
rooms-rename-room = Rename the room

## rooms/scroller.rs

rooms-jump-to-latest = Jump to the latest
rooms-messages = Messages

## rooms/settings.rs

rooms-it-leaves-list-of = It leaves the list of rooms, and nobody can write or vote in it until it is unarchived. It can still be read and searched.
rooms-archive-this-room = Archive this room?
rooms-its-messages-polls-and = Its messages, polls and research reports go too, for everyone and for good. What was decided in it leaves a line in the log that says you removed it.
rooms-this-hive-has-no = This hive has no hosted agent yet. An admin can add one, with a model and a persona.
rooms-agent-in-room-answers = An agent in the room answers @all, and considers each poll that agents may vote in. Its model is sent the recent messages. Mentioning an agent by name brings it in.
rooms-manage-hives-agents = Manage the hive's agents
rooms-take-out = Take out
rooms-add-to-room = Add to the room

## rooms/streams.rs

# After an agent's name.
rooms-is-thinking = is thinking…
# After an agent's name.
rooms-is-writing = is writing…

## rooms/timeline.rs

rooms-write-below-mention-someone = Write below. Mention someone with @, or type /poll to get a count.
rooms-say-first-word = Say the first word
rooms-new = New
rooms-this-was-deleted = This was deleted.
rooms-edited = Edited
