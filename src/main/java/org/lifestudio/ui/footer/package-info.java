/** What lies under the board: the colour key, hints, the edit buttons and zoom. Start with {@link org.lifestudio.ui.footer.Footer}. */
package org.lifestudio.ui.footer;
