## overview/home.rs

home-whole-log = The whole log
home-outcomes-will-appear-here = Outcomes will appear here.
home-needs-you = Needs you
home-nothing-waits-for-you = Nothing waits for you.
home-open = Open
home-nothing-else-is-under = Nothing else is under way.
home-lately-decided = Lately decided
home-what-needs-you-what = What needs you, what is open and what was decided will show here. Start by gathering what people think.
