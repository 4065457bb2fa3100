/** Figures on screen, with the controls of a network. */
@NullMarked
package org.ripplescope.ui.figure;

import org.jspecify.annotations.NullMarked;
