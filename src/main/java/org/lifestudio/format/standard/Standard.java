package org.lifestudio.format.standard;

import java.util.Optional;
import org.lifestudio.core.feedback.LifeException;
import org.lifestudio.format.Reading;
import org.lifestudio.format.unwrap.Lines;

/** The standard formats. Text in one of them is read by that format's rules alone. */
public enum Standard {
    RLE,
    MACROCELL,
    LIFE,
    MCELL,
    PLAINTEXT,
    PBM,
    RULE_FILE,
    RLE_3D;

    /** Returns the format whose first line this is, for the formats that have such a line. */
    static Optional<Standard> announcedBy(Lines line) {
        if (line.startsWith("[m2]")) {
            return Optional.of(MACROCELL);
        }
        if (line.startsWith("#life 1.0")) {
            return Optional.of(LIFE);
        }
        if (line.startsWith("#mcell")) {
            return Optional.of(MCELL);
        }
        if (line.startsWith("3d version=")) {
            return Optional.of(RLE_3D);
        }
        return PbmReader.startsAt(line) ? Optional.of(PBM) : Optional.empty();
    }

    /** Reads a section from its first line. If it throws, {@code lines} is left at the faulty line. */
    public Reading read(Lines lines, Section.Start start, ReadingBuilder reading) {
        while (this != RLE && lines.next() && lines.number() < start.line()) {
            reading.prose(lines);
        }
        return switch (this) {
            case RLE -> RleReader.read(lines, start, reading);
            case MACROCELL -> MacrocellReader.read(lines, reading);
            case LIFE -> LifeReader.read(lines, reading);
            case MCELL -> MCellReader.read(lines, reading);
            case PLAINTEXT -> PlaintextReader.read(lines, reading);
            case PBM -> PbmReader.read(lines, reading);
            case RULE_FILE -> EmbeddedRules.emptyBoard(lines, reading);
            case RLE_3D ->
                throw new LifeException("This pattern is three-dimensional, and 3D rules are not supported.");
        };
    }
}
