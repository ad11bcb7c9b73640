// The cases in examples/flights/cases, step for step, as Playwright tests.
import { expect, test } from '@playwright/test';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const text = (scope, words) => scope.getByText(words, { exact: true });
const rows = (page) => page.getByRole('listitem');
const row = (page, words) => rows(page).filter({ hasText: words });
const labelled = (page, label) => text(page, label).locator('..');

test('book-en.txt', async ({ page }) => {
  await page.goto('/');
  await button(page, 'English').click();
  await page.getByRole('switch', { name: 'Direct only' }).check();
  await button(page, 'Search flights').click();
  await button(page, 'Got it').click();
  await expect(rows(page)).toHaveCount(5);
  await expect(page.getByText('1 stop')).toHaveCount(0);
  await button(row(page, 'YQ1639'), 'Select').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Test Passenger');
  await page.getByRole('textbox', { name: 'Phone' }).fill('13800138000');
  await page.getByRole('checkbox', { name: 'Insurance ¥30' }).check();
  await expect(text(labelled(page, 'Total'), '¥820')).toBeVisible();
  await page.getByRole('checkbox', { name: 'I accept the terms' }).check();
  await button(page, 'Place order').click();
  await expect(page.getByText('Booking confirmed')).toBeVisible();
  const accepted = page.waitForEvent('dialog').then((dialog) => dialog.accept());
  await Promise.all([button(page, 'Cancel trip').click(), accepted]);
  await expect(page.getByText('No trips yet')).toBeVisible();
});

test('book-zh.txt', async ({ page }) => {
  await page.goto('/');
  await button(labelled(page, '出发地'), '成都').click();
  await page.getByRole('searchbox').fill('XIC');
  await text(page, '西昌').click();
  await button(page, '北京').click();
  await text(page, '南京').click(); // Scrolls to it first.
  await page.getByRole('combobox', { name: '舱位' }).selectOption({ label: '公务舱' });
  await button(page, '搜索机票').click();
  await expect(page.getByRole('dialog')).toContainText('公告');
  await button(page, '我知道了').click();
  await button(row(page, 'YQ1858'), '预订').click();
  await page.getByRole('textbox', { name: '姓名' }).fill('测试乘客');
  await page.getByRole('textbox', { name: '手机号' }).fill('13800138000');
  await expect(button(page, '提交订单')).toBeDisabled();
  await page.getByRole('checkbox', { name: '我已阅读并同意购票须知' }).check();
  await button(page, '提交订单').click();
  await expect(page.getByRole('status')).toHaveText('预订成功');
  await expect(rows(page)).toHaveCount(1);
  await expect(text(page, '西昌 → 南京')).toBeVisible();
  await expect(text(page, '¥1440')).toBeVisible();
});

test('change-route-zh.txt', async ({ page }) => {
  await page.goto('/');
  await button(labelled(page, '出发地'), '成都').click();
  await expect(page.getByRole('heading', { name: '更换出发地' })).toBeVisible();
  await page.getByRole('searchbox').fill('KMG');
  await text(page, '昆明').first().click(); // Returns to the booking page.
  await button(labelled(page, '目的地'), '北京').click();
  await page.getByRole('searchbox').fill('HRB');
  await text(page, '哈尔滨').click();
  await page.getByRole('switch', { name: '只看直飞' }).check();
  await button(page, '搜索机票').click();
  // The notice, if there is one, arrives with the list.
  await expect(rows(page)).toHaveCount(5);
  const notice = page.getByRole('dialog').filter({ hasText: '公告' });
  if (await notice.isVisible()) await notice.getByRole('button').click();
  await expect(page.getByText('经停')).toHaveCount(0);
  const fare = await row(page, 'YQ1960').getByText(/^¥\d+$/).innerText();
  await button(row(page, 'YQ1960'), '预订').click();
  await expect(text(labelled(page, '总价'), fare)).toBeVisible();
});

test('validation.txt', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('switch', { name: '只看直飞' }).check();
  await button(page, '搜索机票').click();
  await expect(text(page, '公告')).toBeVisible();
  await button(page, '我知道了').click();
  await button(page, '预订').first().click();
  await page.getByRole('checkbox', { name: '我已阅读并同意购票须知' }).check();
  await button(page, '提交订单').click();
  await expect(page.getByRole('status')).toHaveText('请填写姓名');
  const phone = page.getByRole('textbox', { name: '手机号' });
  await page.getByRole('textbox', { name: '姓名' }).fill('测试乘客');
  await phone.fill('12345');
  await button(page, '提交订单').click();
  await expect(page.getByRole('status')).toHaveText('手机号格式不正确');
  await phone.fill('13900139000');
  await expect(phone).toHaveValue('139 0013 9000');
  await page.goBack();
  await expect(row(page, 'YQ1201')).toContainText('直飞');
});
