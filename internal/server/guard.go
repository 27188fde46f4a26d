package server

import (
	"crypto/subtle"
	"net/http"
	"net/url"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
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
		switch {
		case !local(r.Host):
			refuse(w, r, &refusal{http.StatusForbidden, codeForeignHost, locale.Error("serve.foreign-host")})
		case !followsLink(r) && origins.Check(asPost(r)) != nil:
			refuse(w, r, &refusal{http.StatusForbidden, codeCrossOrigin, locale.Error("serve.cross-origin")})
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
			refuse(w, r, &refusal{http.StatusForbidden, codeNoKey, locale.Error("serve.no-key")})
			return
		}
		next.ServeHTTP(w, r)
	}
}

// local reports whether a Host header names this computer. Any port will do, since a
// forwarded port may have another number.
func local(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	return name == "127.0.0.1" || strings.EqualFold(name, "localhost")
}

// followsLink reports whether a person is opening a page, which any site may link to.
func followsLink(r *http.Request) bool {
	return r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document"
}

// asPost lets CrossOriginProtection judge a request of any method: it passes every GET.
func asPost(r *http.Request) *http.Request {
	post := *r
	post.Method = http.MethodPost
	return &post
}
