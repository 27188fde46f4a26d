// Package browsertest uses a page in a headless browser as a person would, with real
// clicks, taps, drags and keys.
//
//   - visitor.go starts Chromium, reads a page, presses and drags.
//   - firefox.go starts Firefox, where a visitor can open, read, press and drag.
package browsertest
