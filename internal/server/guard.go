package server

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/adrg/xdg"
)

// policy lets the workbench load its own files and nothing else, and forbids turning
// a string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"frame-src 'self'; frame-ancestors 'self'; base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"

// guard keeps other web sites out. A site can reach this computer through its
// visitor's browser, either directly or by pointing a name of its own at 127.0.0.1.
func guard(next http.Handler) http.Handler {
	origins := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		// Any port will do, since a forwarded port may have another number.
		host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
		// Any site may link to a page, for a person to open.
		followsLink := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document"
		asPost := *r // origins would pass every GET
		asPost.Method = http.MethodPost
		switch {
		case host != "127.0.0.1" && host != "localhost":
			refuse(w, r, refusal("foreign-host"))
		case !followsLink && origins.Check(&asPost) != nil:
			refuse(w, r, refusal("cross-origin"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// locked lets through only the requests that have the key. It travels in a header, since a
// browser would send a cookie to every other port of this computer too.
func locked(key string, next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if key == "" || subtle.ConstantTimeCompare([]byte(r.Header.Get("Authorization")), []byte("Bearer "+key)) != 1 {
			refuse(w, r, refusal("no-key"))
			return
		}
		next.ServeHTTP(w, r)
	}
}

// DataFolder returns the program's folder among the user's own data. It may not exist yet.
func DataFolder() string { return filepath.Join(xdg.DataHome, "fivefive") }

// Key returns the key to the pack, which the [DataFolder] keeps. One that other users could
// have read is replaced. With an error, the key is good for this run only.
func Key() (string, error) {
	key, file := rand.Text(), filepath.Join(DataFolder(), "key")
	kept, _ := os.ReadFile(file) // at first there is none
	if info, err := os.Stat(file); err == nil && len(kept) == len(key) && (info.Mode().Perm()&0o077 == 0 || runtime.GOOS == "windows") {
		return string(kept), nil
	}
	_, _ = os.MkdirAll(DataFolder(), 0o700), os.Remove(file) // if either matters, the next line fails
	return key, os.WriteFile(file, []byte(key), 0o600)
}
