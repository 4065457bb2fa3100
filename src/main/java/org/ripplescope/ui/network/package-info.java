/** The interactive pages of the network study. */
@NullMarked
package org.ripplescope.ui.network;

import org.jspecify.annotations.NullMarked;
