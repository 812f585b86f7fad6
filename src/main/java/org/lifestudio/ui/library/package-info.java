/**
 * The panel of patterns to open or stamp. Start at {@link org.lifestudio.ui.library.LibraryPanel}.
 */
package org.lifestudio.ui.library;
