/**
 * Controls that several parts of the window use, and that know nothing of a document. Start at
 * {@link org.lifestudio.ui.control.Nodes}.
 */
package org.lifestudio.ui.control;
