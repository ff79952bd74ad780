## accounts/account.rs

account-your-name-is-saved = Your name is saved.
account-profile = Profile
account-others-see-your-name = Others see your name, and never your email address.
account-signed-in-as-email = Signed in as { $email }
account-save-name = Save name
account-your-password-is-changed = Your password is changed.
account-changing-it-signs-out = Changing it signs out your other devices.
account-current-password = Current password
account-change-password = Change password
account-make-sign-in-link = Make a sign-in link
account-sign-in-link = Sign-in link
account-another-device = Another device
account-link-that-signs-you = A link that signs you in once, within a day. Keep it to yourself.
account-delete-your-account = Delete your account?
account-you-leave-every-hive = You leave every hive, and your name and email address are erased. What you wrote stays without your name, and closed counts stay whole. Where you acted as an approver or an admin, the hive's record keeps the name that you had. This cannot be undone.
account-delete-my-account = Delete my account
account-your-data = Your data
account-take-copy-of-everything = Take a copy of everything that Waggle holds about you, or leave for good.
account-export-my-data = Export my data
account-delete-account = Delete account

## accounts/tokens.rs

account-revoke-name = Revoke “{ $name }”?
account-it-stops-working-at = It stops working at once, and so do the tokens, invitations and app connections that were made with it.
account-revoke-token = Revoke token
account-copy-token-now-it = Copy the token now. It is not shown again.
account-new-api-token = New API token
account-api-tokens = API tokens
account-token-lets-script-act = A token lets a script act as you. The API is described at /api/docs.
account-only-in-hive = Only in { $hive }
account-only-in-hive-that = Only in a hive that you have left
account-reads-only = Reads only
account-reads-and-writes = Reads and writes
account-until-time = Until { $time }
account-made-with-another-token = Made with another token
account-in-all-my-hives = In all my hives
account-never-expires = Never expires
account-expires-in-day = Expires in a day
account-expires-in-30-days = Expires in 30 days
account-expires-in-90-days = Expires in 90 days
account-expires-in-year = Expires in a year
account-token-name = Token name
account-nightly-export = Nightly export
account-where-it-works = Where it works
account-when-it-expires = When it expires
account-read-only = Read only
account-create-token = Create token
