## hives/invitations.rs

hives-nobody-else-can-join = Nobody else can join with it. Those who have joined stay.
hives-invitation-link = Invitation link
hives-sent-to-email = Sent to { $email }
hives-works-until-date = Works until { $date }
hives-anyone-who-has-link = Anyone who has the link can join as a member.
hives-new-invitation-link = New invitation link
hives-invitation-is-on-its = The invitation is on its way.
hives-or-invite-by-email = Or invite by email
hives-send-invitation = Send invitation
hives-join-hive = Join { $hive }
hives-you-are-invited-to = You are invited to become a member of this hive.
hives-join-hive-label = Join hive

## hives/list.rs

hives-hive-is-team-or = A hive is a team or a community. Its members listen, discuss and decide together.
hives-make-your-first-hive = Make your first hive
hives-make-hive = Make a hive
hives-hive-name = Hive name
hives-riverside-residents = Riverside residents
hives-to-join-hive-that = To join a hive that exists, ask one of its admins for an invitation link.
hives-create-hive = Create hive

## hives/members.rs

hives-members-can-see-and = Members can see and take part in everything in this hive.
hives-this-hive = This hive
hives-make-member = Make member
hives-make-admin = Make admin
hives-manage-name = Manage { $name }
hives-remove-from-hive = Remove from hive
hives-you = (you)
hives-hive-is-renamed = The hive is renamed.
hives-leave-this-hive = Leave this hive?
hives-invitation-links-that-you = The invitation links that you used or made stop working, and you will need a new one to come back. What you wrote stays.
hives-leave = Leave
hives-leave-hive = Leave hive
hives-delete-hive = Delete hive
hives-its-conversations-rooms-decisions = Its conversations, rooms, decisions, agents and log go for good, for everyone. People keep their accounts.
hives-type-hives-name = Type the hive's name
hives-delete-everything = Delete everything

## hives/removal.rs

hives-remove-name = Remove { $name }?
hives-new-secret = New secret
hives-they-are-removed-copy = They are removed. Copy the new secrets now, since they are not shown again.
hives-they-lose-access-to = They lose access to this hive at once, and the invitation links that they used or made stop working. What they wrote stays, and their open votes stop counting.
hives-if-they-have-voted = If they have voted in { $votes }, that ballot stays. Taking it out would show how they voted.
hives-remove = Remove
hives-remove-and-rotate = Remove and rotate
hives-rotate-rest = Rotate the rest
hives-remove-only = Remove only
hives-they-may-hold-secrets = They may hold the secrets of these. Rotating gives each a new one, which you then pass to whatever uses it.
hives-webhook-goes-on-sending = A webhook goes on sending to its address. Delete it if they can read what arrives there.
hives-what-they-set-up = What they set up
hives-set-up-by-former = Set up by a former admin
