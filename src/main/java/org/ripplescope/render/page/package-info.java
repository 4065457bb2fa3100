/** What every figure has: a page, a title, a legend and labels. */
@NullMarked
package org.ripplescope.render.page;

import org.jspecify.annotations.NullMarked;
