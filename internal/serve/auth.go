package serve

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
)

func (s *Server) authentication() (ssh.Option, error) {
	if s.Public {
		return admitAnyone, nil
	}
	keys, err := s.authorizedKeys()
	if err == nil && len(keys) == 0 {
		err = fmt.Errorf("%s lists no usable key", s.AuthorizedKeys)
	}
	if err != nil {
		return nil, fmt.Errorf("nobody could visit: %w; name a file of public keys with --authorized-keys, or admit anyone with --public", err)
	}
	return wish.WithPublicKeyAuth(s.isAuthorized), nil
}

// admitAnyone asks for a key first, since saves are kept under it, and lets in
// those who have none without a question.
func admitAnyone(server *ssh.Server) error {
	server.PublicKeyHandler = func(ssh.Context, ssh.PublicKey) bool { return true }
	server.KeyboardInteractiveHandler = func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }
	return nil
}

// isAuthorized reads the file each time, so that keys can be added and
// withdrawn without a restart.
func (s *Server) isAuthorized(ctx ssh.Context, offered ssh.PublicKey) bool {
	keys, err := s.authorizedKeys()
	if err != nil {
		s.Log.Error("cannot read the authorized keys", "error", err)
	}
	listed := slices.ContainsFunc(keys, func(key ssh.PublicKey) bool { return ssh.KeysEqual(key, offered) })
	if !listed {
		s.Log.Info("key refused", "from", ctx.RemoteAddr().String(), "key", gossh.FingerprintSHA256(offered))
	}
	return listed
}

// authorizedKeys skips a bad line, as OpenSSH does, and also a key with a
// condition that this server would otherwise ignore.
func (s *Server) authorizedKeys() ([]ssh.PublicKey, error) {
	text, err := os.ReadFile(s.AuthorizedKeys)
	if err != nil {
		return nil, err
	}
	var keys []ssh.PublicKey
	for i, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		switch {
		case err != nil:
			s.Log.Warn("skipping a line that is not a public key", "file", s.AuthorizedKeys, "line", i+1)
		case slices.ContainsFunc(options, isCondition):
			s.Log.Warn("skipping a key with options that are not enforced here", "file", s.AuthorizedKeys, "line", i+1)
		default:
			keys = append(keys, key)
		}
	}
	return keys, nil
}

func isCondition(option string) bool {
	name, _, _ := strings.Cut(strings.ToLower(option), "=")
	return slices.Contains([]string{"from", "expiry-time", "cert-authority", "command", "verify-required"}, name)
}
