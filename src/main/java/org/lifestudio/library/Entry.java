package org.lifestudio.library;

import java.util.Optional;
import org.lifestudio.core.feedback.Progress;
import org.lifestudio.format.Reading;

/** A pattern in the library, whose cells are read only when they are wanted. All its text is plain text. */
public sealed interface Entry permits BuiltIn, UserFile {
    String name();

    /** One line: what it does and who found it, or for a user's file where it is. */
    String facts();

    /** What it is, in a sentence; empty if a user's file does not say. */
    String sentence();

    /** The group to list it under: its kind, or for a user's file the folder or zip that it is in. */
    String heading();

    /** Known for the built-in patterns only. */
    Optional<Kind> kind();

    /** Throws a {@code LifeException} if a user's file can no longer be read. */
    Reading load(Progress progress);
}
