import { index, type RouteConfig, route } from '@react-router/dev/routes';

const routes: RouteConfig = [
  index('routes/home.tsx'),
  route('shop/page?/:page?', 'routes/listing.tsx', { id: 'shop' }),
  route('product-category/*', 'routes/listing.tsx', { id: 'category' }),
  route('product/:slug/:reviewPage?', 'routes/product.tsx'),
  route('product/:slug/team', 'routes/roster.tsx'),
  route('team', 'routes/team-player.tsx'),
  route('team/coach', 'routes/team-coach.tsx'),
  route('wp-comments-post.php', 'routes/review-post.tsx'),
  route('cart', 'routes/cart.tsx'),
  route('cart/confirm', 'routes/cart-confirm.tsx'),
  route('checkout', 'routes/checkout.tsx'),
  route('checkout/order-received/:id', 'routes/order-received.tsx'),
  route('checkout/order-pay/:id', 'routes/order-pay.tsx'),
  route('checkout/order-change/:id', 'routes/order-change.tsx'),
  route('checkout/order-proof/:id', 'routes/order-proof.tsx'),
  route('my-account', 'routes/account.tsx'),
  route('my-account/register', 'routes/account-register.tsx'),
  route('my-account/confirm', 'routes/account-confirm.tsx'),
  route('my-account/set-up', 'routes/account-set-up.tsx'),
  route('my-account/lost-password', 'routes/account-lost-password.tsx'),
  route('my-account/reset-password', 'routes/account-reset-password.tsx'),
  route('my-account/orders', 'routes/account-orders.tsx'),
  route('my-account/view-order/:id', 'routes/account-order.tsx'),
  route('my-account/edit-address', 'routes/account-addresses.tsx'),
  route('my-account/edit-account', 'routes/account-details.tsx'),
  route('my-account/security', 'routes/account-security.tsx'),
  route('my-account/privacy', 'routes/account-privacy.tsx'),
  route('*', 'routes/page.tsx'),
];

export default routes;
