/** The words of Life, and labels that give their meanings on hover. Start with {@link org.lifestudio.ui.glossary.Glossary}. */
package org.lifestudio.ui.glossary;
