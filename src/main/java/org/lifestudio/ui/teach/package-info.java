/** A teacher's tools: making tasks, marking answers, and hand-outs. Start at {@link org.lifestudio.ui.teach.TeachersTools}. */
package org.lifestudio.ui.teach;
