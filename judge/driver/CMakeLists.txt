# The judge compiles these files itself, with the user's compiler. This target only checks them.
ws_library(ws_driver checks.cc crashes.cc driver.cc prints.cc)
