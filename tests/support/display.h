/// A virtual display, for tests that drive a real window.
#ifndef FEINT_TESTS_DISPLAY_H
#define FEINT_TESTS_DISPLAY_H

/// Starts Xvfb with a screen such as `640x480x24`, and points DISPLAY at it.
void display_start(const char *screen);

/// Does nothing if none was started.
void display_stop(void);

/// The server has sent a command's events by the time that this returns.
#define XDOTOOL(...) display_command((const char *const[]){"xdotool", __VA_ARGS__, NULL})
void display_command(const char *const *arguments);

#endif
