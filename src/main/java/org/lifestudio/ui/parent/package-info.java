/** Searches for what could have come before. Start at {@link org.lifestudio.ui.parent.ParentSection}. */
package org.lifestudio.ui.parent;
