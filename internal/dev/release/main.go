// Command release builds the archives of a release. Run it at the top of the
// repository:
//
//	go run ./internal/dev/release [-out dist] [-only linux/amd64]
//
// The same source and the same Go give the same bytes.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
)

var targets = []string{"linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64", "windows/amd64", "windows/arm64"}

const (
	mainPackage = "./cmd/fivefive"
	// buildTags drops urfave/cli's writer of man pages, which is unused and slow to start.
	buildTags = "-tags=urfave_cli_no_docs"
)

func main() {
	log.SetFlags(0)
	out := flag.String("out", "dist", "write the archives into this `folder`")
	only := flag.String("only", "", "build only these `targets`, separated by commas: "+strings.Join(targets, ", "))
	flag.Parse()
	chosen := targets
	if *only != "" {
		chosen = strings.Split(*only, ",")
	}
	if flag.NArg() > 0 || slices.ContainsFunc(chosen, func(target string) bool { return !slices.Contains(targets, target) }) {
		flag.Usage()
		os.Exit(2)
	}
	if err := release(*out, chosen); err != nil {
		log.Fatalf("release: %v", err)
	}
}

// release writes an archive for each target, and their checksums.
func release(out string, targets []string) error {
	if _, err := os.Stat(mainPackage); err != nil {
		return fmt.Errorf("run this at the top of the repository: %w", err)
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, archive, err := archiveFor(target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		if err := pack.WriteFile(filepath.Join(out, name), archive); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return pack.WriteFile(filepath.Join(out, "SHA256SUMS"), sums)
}

func archiveFor(target string) (name string, archive []byte, err error) {
	system, arch, _ := strings.Cut(target, "/")
	env := []string{"GOOS=" + system, "GOARCH=" + arch, "CGO_ENABLED=0"}
	program, extension, pack := "fivefive", ".tar.gz", packTar
	if system == "windows" {
		program, extension, pack = "fivefive.exe", ".zip", packZip
	}
	binary, err := build(env)
	if err != nil {
		return "", nil, err
	}
	files, err := documents(env)
	if err != nil {
		return "", nil, err
	}
	name = fmt.Sprintf("fivefive_%s_%s_%s", job.Release, system, arch)
	archive, err = pack(name, append([]file{{program, 0o755, binary}}, files...))
	return name + extension, archive, err
}

func build(env []string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "fivefive-release")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary := filepath.Join(dir, "fivefive")
	if _, err := goTool(env, "build", buildTags, "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", binary, mainPackage); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// goTool runs the go command and returns what it prints.
func goTool(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return string(output), nil
}
