package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/thicket/thicket/world/spelling"
)

// choiceFlag adds a flag that takes one of a few words, in any letter case.
func choiceFlag[T ~string](cmd *cobra.Command, value *T, name, usage string, allowed ...T) {
	c := choice[T]{value: value}
	for _, word := range allowed {
		c.allowed = append(c.allowed, string(word))
	}
	cmd.Flags().Var(c, name, usage+": "+spelling.Choices(c.allowed))
	// This fails only for a flag that is missing or was added twice.
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(c.allowed, cobra.ShellCompDirectiveNoFileComp)))
}

type choice[T ~string] struct {
	value   *T
	allowed []string
}

func (c choice[T]) Type() string   { return "word" }
func (c choice[T]) String() string { return string(*c.value) }

func (c choice[T]) Set(word string) error {
	word = strings.ToLower(strings.TrimSpace(word))
	if !slices.Contains(c.allowed, word) {
		return fmt.Errorf("use %s", spelling.Choices(c.allowed))
	}
	*c.value = T(word)
	return nil
}

// numberFlag adds a flag that takes a number from low to high. What value
// already holds is the default, and may lie outside them to mean "not given".
func numberFlag[T int | float64](cmd *cobra.Command, value *T, name, usage string, low, high T) {
	cmd.Flags().Var(number[T]{value, low, high}, name, usage)
}

type number[T int | float64] struct {
	value     *T
	low, high T
}

func (n number[T]) Type() string   { return "number" }
func (n number[T]) String() string { return decimal(float64(*n.value)) }

func (n number[T]) Set(text string) error {
	low, high := float64(n.low), float64(n.high)
	parsed, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err == nil && parsed >= low && parsed <= high && float64(T(parsed)) == parsed {
		*n.value = T(parsed)
		return nil
	}
	kind, half := "number", 0.5
	if T(half) == 0 {
		kind = "whole number"
	}
	return fmt.Errorf("use a %s from %s to %s", kind, decimal(low), decimal(high))
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
