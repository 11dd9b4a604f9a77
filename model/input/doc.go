// Package input reads the files that people give fuzzgen, however their editor saved them.
// It refuses quickly what is far too large or deep, and its errors name the file and the line.
package input
