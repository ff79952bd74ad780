## accounts/entry.rs

sign-in-create-your-account = Create your account
sign-in-from-what-group-thinks = From what a group thinks to a decision on record.
sign-in-sign-in = Sign in
sign-in-welcome-back = Welcome back.
sign-in-at-least-8-characters = At least 8 characters.
sign-in-new-here-ask-hives = New here? Ask a hive's admin for an invitation link.
sign-in-have-account = Have an account?
sign-in-new-here = New here?
sign-in-create-account = Create an account
sign-in-create-account-label = Create account
sign-in-forgot-your-password = Forgot your password?
sign-in-set-up-waggle = Set up Waggle

## accounts/reset.rs

sign-in-this-server-sends-no = This server sends no email. Ask whoever runs it for a link: they make one with { $command }.
sign-in-if-that-address-has = If that address has an account, a link is on its way. It works for two hours.
sign-in-send-reset-link = Send a reset link
sign-in-reset-your-password = Reset your password
sign-in-back-to-sign-in = Back to sign in
sign-in-choose-new-password = Choose a new password
sign-in-your-other-devices-will = Your other devices will be signed out.
sign-in-save-and-sign-in = Save and sign in
sign-in-ask-for-new-link = Ask for a new link

## accounts/sign_on.rs

sign-in-continue-with-provider = Continue with { $provider }
sign-in-provider-did-not-sign = The provider did not sign you in.
sign-in-you-are-not-signed = You are not signed in
sign-in-back-to-sign-in-label = Back to the sign-in
