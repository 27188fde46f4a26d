package locale

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"testing"
)

// sentences collects every string in a value, by its path.
func sentences(path string, v reflect.Value, into map[string]string) map[string]string {
	switch v.Kind() {
	case reflect.String:
		into[path] = v.String()
	case reflect.Struct:
		for field, value := range v.Fields() {
			sentences(path+"."+field.Name, value, into)
		}
	default:
		for i := range v.Len() {
			sentences(fmt.Sprint(path, ".", i), v.Index(i), into)
		}
	}
	return into
}

func TestFrenchSaysAllThatEnglishSays(t *testing.T) {
	en := sentences("", reflect.ValueOf(english), map[string]string{})
	fr := sentences("", reflect.ValueOf(french), map[string]string{})
	if len(en) != len(fr) {
		t.Errorf("English has %d sentences, and French %d", len(en), len(fr))
	}
	names, breakable := regexp.MustCompile(`\{\w+\}`), regexp.MustCompile("[^\u00a0][:;!?»]|«[^\u00a0]")
	namesIn := func(sentence string) []string { return slices.Sorted(slices.Values(names.FindAllString(sentence, -1))) }
	for path := range en {
		if en[path] == "" || fr[path] == "" || !slices.Equal(namesIn(en[path]), namesIn(fr[path])) {
			t.Errorf("%s: %q does not match %q", path, fr[path], en[path])
		}
		if breakable.MatchString(fr[path]) {
			t.Errorf("%s: %q lacks a no-break space", path, fr[path])
		}
	}
}
