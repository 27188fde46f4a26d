// Package batch answers a stream of questions on several cores, in order and in bounded memory.
package batch
