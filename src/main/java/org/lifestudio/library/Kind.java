package org.lifestudio.library;

/** What a pattern does when it runs. */
public enum Kind {
    STILL_LIFE("Still lifes"),
    OSCILLATOR("Oscillators"),
    SPACESHIP("Spaceships"),
    GUN("Guns"),
    PUFFER("Puffers"),
    METHUSELAH("Methuselahs"),
    GROWTH("Growth");

    private final String title;

    Kind(String title) {
        this.title = title;
    }

    /** The heading over a group of them, in the plural. */
    public String title() {
        return title;
    }
}
