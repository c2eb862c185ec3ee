# The judge compiles these files itself, with the user's compiler. These targets only check them.
ws_checked_only(ws_driver checks.cc crashes.cc driver.cc meters.cc prints.cc start.cc)
ws_checked_only(ws_alone_driver alone.cc)
