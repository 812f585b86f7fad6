/**
 * The bytes in which a tab's board is stored: its start, its edits and their trees of cells. Start at
 * {@link org.lifestudio.storage.encoding.BoardFormat}.
 */
package org.lifestudio.storage.encoding;
