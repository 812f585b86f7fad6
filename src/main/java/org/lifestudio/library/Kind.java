package org.lifestudio.library;

/** What a pattern does when it runs. */
public enum Kind {
    STILL_LIFE("Still life", "Still lifes"),
    OSCILLATOR("Oscillator", "Oscillators"),
    SPACESHIP("Spaceship", "Spaceships"),
    GUN("Gun", "Guns"),
    PUFFER("Puffer", "Puffers"),
    METHUSELAH("Methuselah", "Methuselahs"),
    GROWTH("Growth", "Growth");

    private final String singular;
    private final String title;

    Kind(String singular, String title) {
        this.singular = singular;
        this.title = title;
    }

    public String singular() {
        return singular;
    }

    /** The heading over a group of them, in the plural. */
    public String title() {
        return title;
    }
}
